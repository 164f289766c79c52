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

volumes:
  data:
