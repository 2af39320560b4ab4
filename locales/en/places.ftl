## Channels that are hidden or deleted, and servers that lack the bot

champion-unchecked = { $channels ->
    [one] One channel is hidden from me, so I cannot check whether { $role } has permissions there.
   *[other] { $channels } channels are hidden from me, so I cannot check whether { $role } has permissions there.
} Every champion would get them. Use this role only if you know that it has none.
button-use-role = Use this role
allowed-channel-deleted = The channel for games was deleted. An admin can choose another with `/settings`.
settings-nowhere = - ⚠️ Games **cannot start**, because the last allowed channel was deleted. Choose another (`allow`)
discord-no-bot = This server added my commands, but not me, so I cannot run games here. Somebody with **Manage Server** can [add me with this link](<{ $link }>).
