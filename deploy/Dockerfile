# From the repository's root: docker build -f deploy/Dockerfile -t foxgeese .

FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/source/target \
    cargo build --release --locked --package foxgeese \
    && cp target/release/foxgeese /usr/local/bin/foxgeese

FROM debian:bookworm-slim
# curl is for the health check. The bot carries its own fonts, SQLite and root certificates.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends curl \
    && rm -rf /var/lib/apt/lists/* \
    && install --directory --owner=10001 --group=10001 --mode=0700 /data
COPY --from=build /usr/local/bin/foxgeese /usr/local/bin/foxgeese
COPY --chmod=0755 deploy/entrypoint /usr/local/bin/entrypoint

USER 10001:10001
WORKDIR /data
VOLUME /data
ENV DATABASE_URL=sqlite:///data/foxgeese.db \
    FOXGEESE_HTTP_ADDR=0.0.0.0:9090
EXPOSE 9090
# /healthz is silent while a database is upgraded. The first answer ends the start period.
HEALTHCHECK --interval=30s --timeout=5s --start-period=10m \
    CMD ["curl", "--fail", "--silent", "--show-error", "--noproxy", "*", "http://127.0.0.1:9090/healthz"]
ENTRYPOINT ["entrypoint"]
