name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # .ci/run takes Chromium and PostgreSQL from Debian's packages, as root.
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
      - run: curl -fsSL -o /tmp/openapi.json https://raw.githubusercontent.com/discord/discord-api-spec/main/specs/openapi.json
      - run: git config --global --add safe.directory "$PWD" && bash .ci/run
        env:
          DISCORD_OPENAPI: /tmp/openapi.json

  image:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: docker/setup-qemu-action@v4
      - uses: docker/setup-buildx-action@v4
      - uses: docker/build-push-action@v7
        with:
          context: .
          platforms: linux/amd64,linux/arm64
