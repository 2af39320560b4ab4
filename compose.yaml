# `docker compose up -d` builds and starts the bot, with the settings in .env. docs/running.md says more.
services:
  menagerie:
    build: .
    image: menagerie
    env_file: .env
    # To keep the token out of the environment, take it out of .env and uncomment these lines and the last three.
    # environment:
    #   DISCORD_TOKEN_FILE: /run/secrets/token
    # secrets: [token]
    volumes:
      - data:/data
    restart: unless-stopped
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges
    logging:
      driver: local

volumes:
  data:

# secrets:
#   token:
#     file: .env.token
