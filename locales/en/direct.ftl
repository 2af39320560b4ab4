## Direct messages, and servers that lack the bot

direct-needs-server = That works only on a server that has this bot. Here you can play friends or the computer: see `/help`.
direct-nobody-else = Only you and I are here. Play me with `/{ $game } computer`, or add me to your apps and use the command in a chat with your friend.
direct-terms = Games here are unrated and have no clock.
direct-help = Games here are unrated and have no clock, and close after 30 days without a move. Friends need not install anything: they play by the buttons.
direct-games-none = You have no open game in this chat. Pick one to start.
direct-preferences-heading = ### Your preferences in this chat
direct-forced-private = Only you can see that, because this server does not let you use external apps here. You can still play the computer. To play friends, use a direct message, or ask an admin to add me to the server.
button-my-data = My data
