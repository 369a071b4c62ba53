# After `foxgeese setup`: docker compose -f deploy/compose.yaml up --build --detach

name: foxgeese

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    # These win over .env, whose values may suit a run outside the container.
    environment:
      DATABASE_URL: sqlite:///data/foxgeese.db
      FOXGEESE_HTTP_ADDR: 0.0.0.0:9090
      FOXGEESE_BACKUP_DIR: /data/backups
    # To reach /healthz and /metrics from the host:
    # ports: ["127.0.0.1:9090:9090"]
    volumes:
      - data:/data
      # For backups on another disk, a folder there that user 10001 owns:
      # - /mnt/backups:/data/backups
    restart: unless-stopped
    read_only: true
    # SQLite's scratch files.
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # Docker's default driver never rotates.
    logging:
      driver: local

volumes:
  data:
