### Simplified Chinese. Model-written, and not checked by a native speaker.

## The champion's role

champion-notice = 要转交 { $role }，我需要**管理身份组**权限，其他功能都用不到它。请[授予权限](<{ $link }>)，并把我的身份组排在它上面。
champion-automatic = 这个身份组属于所有人或某个整合，谁都不能分配。请为冠军新建一个身份组。
champion-has-permissions = { $role } 在服务器或频道里有自己的权限，而夺冠不该带来任何权限。请清除这些权限，或者新建一个身份组。
champion-out-of-reach = 你自己也不能分配 { $role }。这需要**管理身份组**权限，以及一个比它高的身份组。
champion-no-roles = 这里没有身份组，只有 Discord 服务器才有。
