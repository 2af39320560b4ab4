FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked --bin menagerie

# SQLite, TLS and its root certificates are in the binary, so the image needs no packages.
FROM debian:bookworm-slim
RUN install -d -o 10001 -g 10001 -m 0700 /data
COPY --from=build /source/target/release/menagerie /usr/local/bin/menagerie
USER 10001:10001
# The database and its backups are created in the working folder.
WORKDIR /data
VOLUME /data
# The health check asks the bot at this address, which cannot be reached from outside the container.
ENV METRICS_ADDR=127.0.0.1:19100
HEALTHCHECK --interval=30s --timeout=10s --start-period=2m CMD ["menagerie", "health"]
ENTRYPOINT ["menagerie"]
CMD ["serve"]
