services:
  snl:
    # With SNL_IMAGE in .env, that published image is pulled. Without it, one is built from this folder.
    image: ${SNL_IMAGE:-}
    build: .
    env_file: .env
    volumes:
      - data:/data
    tmpfs:
      - /tmp
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    logging:
      driver: local

  # With COMPOSE_PROFILES=web and PUBLIC_URL in .env, this serves the web pages, and fetches their certificate.
  proxy:
    profiles: [web]
    image: caddy:2
    command: caddy reverse-proxy --from "${PUBLIC_URL:-}" --to snl:${WEB_PORT:-8080}
    ports: ["80:80", "443:443"]
    volumes:
      - certificates:/data
    tmpfs:
      - /config
    read_only: true
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
    logging:
      driver: local

volumes:
  data:
  certificates:
