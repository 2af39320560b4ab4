## Commands

command-games = Your open games on this server or in this chat, with those that wait on you first
command-preferences = Choose your pings, challenges and move confirmation, or go away for some days
command-forget = Download your data, or erase it from every server and direct message
option-notifications = Ping me for my turns, for offers and for results
option-challenges = Let members challenge me

## Games

games-heading = ### Your games
games-none = You have no open game on this server. Pick one to start.

## Preferences

preferences-heading = ### Your preferences on this server
preference-notifications-on = 🔔 You are pinged for turns, offers and results.
preference-notifications-off = 🔕 You are not pinged for turns, offers or results. Your clocks still run, so check `/games`.
preference-challenges-on = ⚔️ Members can challenge you.
preference-challenges-off = 🛡️ Nobody can challenge you. You can still challenge others.
button-notifications-on = Turn pings on
button-notifications-off = Turn pings off
button-challenges-on = Allow challenges
button-challenges-off = Block challenges

## Their data

forget-ask =
    ### Erase your data?
    This applies to **every server** that has this bot and to all direct messages, and cannot be undone.
    - You resign your open games and withdraw from your tournaments.
    - Your name, id, ratings, preferences and puzzle streaks are erased.
    - Your games stay for your opponents, with an anonymous seat in place of yours.
    - Blocks and moderators' sanctions stay in force, under a code in place of your id.
    - Messages that are already in Discord stay there.
button-export = Download my data
button-forget = Erase my data
export = This is everything that I store about you, from every server and direct message.
export-cut = Your { $count } oldest games did not fit in one file. Whoever runs the bot can give you those.
forgotten = Your data is erased. If you play again, you start afresh.
forgetting = Your data is being erased, which takes a moment with so many games. If you play again, you start afresh.
erasure-under-way = A player's data is still being erased. Try again in a minute.
