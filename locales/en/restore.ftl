restored-unrated = { $players }: the bot was restored from a backup, so your game goes on from where it stood then. It is now unrated, because somebody may have seen the luck that is still to come.
fault-corrupt = The bot's database is damaged, so this did not work. All clocks are stopped. Please tell whoever runs the bot to restore a backup.
