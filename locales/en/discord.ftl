## What only Discord's front end says.

discord-posted = Done. The answer is in the channel.
discord-board-elsewhere = Done. The board is in { $channel }.
discord-board-late = Done, but the board cannot be shown here right now. It will catch up as soon as it can.
discord-flood = That is too many commands at once. Wait a few seconds and try again.
discord-screen-refused = Discord would not show this answer. Anything that you changed is saved.
