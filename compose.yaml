# Untested: it has never been run. Put an HTTPS proxy in front of port 8000.
services:
  astrolabio:
    build: .
    restart: unless-stopped
    ports: ["127.0.0.1:8000:8000"]
    volumes: ["data:/data"]
    environment:
      ASTROLABIO_URL: ${ASTROLABIO_URL:-}
      ASTROLABIO_SMTP: ${ASTROLABIO_SMTP:-}
      ASTROLABIO_REGISTRATION: ${ASTROLABIO_REGISTRATION:-}
      # The proxy reaches the container through Docker's network, and only this machine can.
      FORWARDED_ALLOW_IPS: "*"

volumes:
  data:
