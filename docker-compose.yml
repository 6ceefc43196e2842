# Lakbay for an office. Put POSTGRES_PASSWORD and SECRET_KEY in .env first: see docs/operating.md.
x-lakbay: &lakbay
  build: .
  restart: unless-stopped
  init: true
  stop_grace_period: 30s
  environment:
    DATABASE_URL: postgresql://lakbay:${POSTGRES_PASSWORD:?set it in .env}@postgres:5432/lakbay
    REDIS_URL: redis://redis:6379
    SECRET_KEY: ${SECRET_KEY:?set it in .env}
    PUBLIC_URL: ${PUBLIC_URL:-http://127.0.0.1:${PORT:-3000}}
    TRUST_PROXY: ${TRUST_PROXY:-}
    BACKUP_SKIP_UNREADABLE: ${BACKUP_SKIP_UNREADABLE:-}
    LOG_LEVEL: ${LOG_LEVEL:-}
    ADMIN_EMAIL: ${ADMIN_EMAIL:-}
    ADMIN_PASSWORD: ${ADMIN_PASSWORD:-}
    SMTP_URL: ${SMTP_URL:-}
    MAIL_FROM: ${MAIL_FROM:-}
    TELEGRAM_BOT_TOKEN: ${TELEGRAM_BOT_TOKEN:-}
    TELEGRAM_API_ROOT: ${TELEGRAM_API_ROOT:-}
    GOOGLE_CLIENT_ID: ${GOOGLE_CLIENT_ID:-}
    GOOGLE_CLIENT_SECRET: ${GOOGLE_CLIENT_SECRET:-}
    GOOGLE_API_ROOT: ${GOOGLE_API_ROOT:-}
    SEMAPHORE_API_KEY: ${SEMAPHORE_API_KEY:-}
    SEMAPHORE_SENDER_NAME: ${SEMAPHORE_SENDER_NAME:-}
    SEMAPHORE_API_ROOT: ${SEMAPHORE_API_ROOT:-}
    PUSH_EXTRA_ORIGIN: ${PUSH_EXTRA_ORIGIN:-}
    OPENAI_API_KEY: ${OPENAI_API_KEY:-}
    OPENAI_BASE_URL: ${OPENAI_BASE_URL:-}
    OPENAI_MODEL: ${OPENAI_MODEL:-}
    S3_ENDPOINT: ${S3_ENDPOINT:-}
    S3_BUCKET: ${S3_BUCKET:-}
    S3_REGION: ${S3_REGION:-}
    S3_ACCESS_KEY_ID: ${S3_ACCESS_KEY_ID:-}
    S3_SECRET_ACCESS_KEY: ${S3_SECRET_ACCESS_KEY:-}
  volumes:
    - files:/data
    - backups:/backups
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

services:
  server:
    <<: *lakbay
    command: [serve]
    ports:
      - '${HOST:-127.0.0.1}:${PORT:-3000}:3000'
    healthcheck:
      test:
        - CMD
        - node
        - -e
        - "fetch('http://127.0.0.1:3000/healthz').then((reply) => process.exit(reply.ok ? 0 : 1))"
      interval: 15s
      timeout: 10s
      start_period: 60s

  worker:
    <<: *lakbay
    command: [worker]
    healthcheck:
      test: [CMD, lakbay, worker, --check]
      interval: 30s
      timeout: 15s
      start_period: 60s

  postgres:
    image: postgres:17-bookworm
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: lakbay
      POSTGRES_DB: lakbay
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # By address: while it first sets itself up, the image answers on its socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=lakbay]
      interval: 5s
      timeout: 5s
      retries: 12

  redis:
    image: redis:7-bookworm
    restart: unless-stopped
    command: [redis-server, --appendonly, 'yes', --maxmemory-policy, noeviction]
    volumes:
      - redis:/data
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s
      timeout: 5s
      retries: 12

volumes:
  files:
  backups:
  postgres:
  redis:
