FROM node:24.22-bookworm-slim AS build
# better-sqlite3 compiles itself where it finds no prebuilt binary. Node 24.19 to 24.21 abort with the result.
RUN apt-get update && apt-get install -y --no-install-recommends python3 make g++
WORKDIR /app
COPY package.json package-lock.json tsconfig.json ./
COPY commands commands
COPY locales locales
COPY scripts scripts
COPY src src
RUN npm ci && npm prune --omit=dev --ignore-scripts
RUN mkdir /app/empty

FROM node:24.22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build --chown=node:node /app/empty /data
COPY migrations migrations
COPY locales locales
COPY assets assets
ENV NODE_ENV=production DATA_FOLDER=/data DATABASE_URL=/data/snl.db PORT=9100 HEALTH_HOST=0.0.0.0
# Otherwise glibc keeps the memory of large files once they are freed.
ENV MALLOC_MMAP_THRESHOLD_=131072
USER node
WORKDIR /data
VOLUME /data
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["node", "/app/dist/bin/snl.js"]
CMD ["run"]
