# docker build -f deploy/Dockerfile -t foxgeese .

FROM rust:1.95-slim-bookworm AS compiled
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/source/target \
    cargo build --release --locked \
    && install -D target/release/foxgeese /image/bin/foxgeese \
    && deploy/image-root target/release/foxgeese /image

FROM scratch AS unpacked
COPY deploy/root /image
COPY foxgeese /image/bin/
COPY LICENSE THIRD-PARTY-LICENSES /image/licences/

# A checkout compiles the bot. In a release archive this line says `unpacked`, and nothing is downloaded.
FROM compiled AS files

# The bot carries its own fonts, SQLite and root certificates.
FROM scratch
COPY --from=files /image /
# A new volume takes its owner from this empty folder.
COPY --from=files --chown=10001:10001 /image/tmp /data

USER 10001:10001
WORKDIR /data
VOLUME /data
ENV PATH=/bin \
    DATABASE_URL=sqlite:///data/foxgeese.db \
    FOXGEESE_HTTP_ADDR=0.0.0.0:9090
EXPOSE 9090
# /healthz is silent while a database is upgraded. The first answer ends the start period.
HEALTHCHECK --interval=30s --timeout=10s --start-period=10m CMD ["foxgeese", "health"]
ENTRYPOINT ["foxgeese"]
