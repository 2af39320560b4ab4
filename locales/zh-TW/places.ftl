### Traditional Chinese, as used in Taiwan. Model-written, and not checked by a native speaker.

champion-unchecked = 有 { $channels } 個頻道我看不到，無法檢查 { $role } 在那裡有沒有權限。如果有，每位冠軍都會取得這些權限。請確認沒有後再使用。
button-use-role = 使用此身分組
allowed-channel-deleted = 用來開局的頻道已被刪除。管理員可以用 `/settings` 另選一個。
settings-nowhere = - ⚠️ 最後一個允許的頻道已被刪除，目前**無法開局**。請另選一個（`allow`）
discord-no-bot = 本伺服器只加入了我的指令，沒有加入機器人，所以無法在這裡開局。有**管理伺服器**權限的成員可以[用這個連結加入我](<{ $link }>)。
