### Traditional Chinese, as used in Taiwan. Model-written, and not checked by a native speaker.

## The champion's role

champion-notice = 要轉交 { $role }，我需要**管理身分組**權限，其他功能都用不到它。請[授予權限](<{ $link }>)，並把我的身分組排在它上面。
champion-automatic = 這個身分組屬於所有人或某個整合，誰都不能指派。請為冠軍新增一個身分組。
champion-has-permissions = { $role } 在伺服器或頻道裡有自己的權限，而奪冠不該帶來任何權限。請清除這些權限，或者新增一個身分組。
champion-out-of-reach = 你自己也不能指派 { $role }。這需要**管理身分組**權限，以及一個比它高的身分組。
champion-no-roles = 這裡沒有身分組，只有 Discord 伺服器才有。
