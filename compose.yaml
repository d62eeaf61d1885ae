# It has never been run. Put an HTTPS proxy in front of port 8000, and the settings in `.env` beside this file.
services:
  astrolabio:
    build: .
    restart: unless-stopped
    ports: ["127.0.0.1:8000:8000"]
    volumes: ["data:/data"]
    environment:
      ASTROLABIO_URL: ${ASTROLABIO_URL:-}
      ASTROLABIO_REGISTRATION: ${ASTROLABIO_REGISTRATION:-}
      ASTROLABIO_BACKUPS: ${ASTROLABIO_BACKUPS:-}
      ASTROLABIO_SMTP: ${ASTROLABIO_SMTP:-}
      ASTROLABIO_MAIL_FROM: ${ASTROLABIO_MAIL_FROM:-}
      ASTROLABIO_NOTIFY_HOSTS: ${ASTROLABIO_NOTIFY_HOSTS:-}
      ASTROLABIO_LIMITS: ${ASTROLABIO_LIMITS:-}
      ASTROLABIO_SECRET_KEY: ${ASTROLABIO_SECRET_KEY:-}
      DATABASE_URL: ${DATABASE_URL:-}
      # The proxy reaches the container through Docker's network, and only this machine can.
      FORWARDED_ALLOW_IPS: ${FORWARDED_ALLOW_IPS:-*}

volumes:
  data:
