## The champion's role

champion-notice = To pass { $role } on I need **Manage Roles**, which nothing else takes. [Grant it](<{ $link }>), and keep my own role above that one.
champion-automatic = Nobody can hand that role out: it is everybody's, or an integration's. Make a new role for the champion.
champion-has-permissions = { $role } has permissions of its own, on the server or in a channel, and winning must give nobody any. Clear them, or make a new role.
champion-out-of-reach = You could not give { $role } yourself. That takes **Manage Roles** and a role above it.
champion-no-roles = There are no roles here. They exist only on a Discord server.
