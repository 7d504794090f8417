# From the top of the checkout:
#   docker build -t playdle -f docs/recipes/Dockerfile .
#   docker run --rm -v playdle:/data -e TZ=Europe/Paris playdle
FROM python:3.12-slim-bookworm

# Unpinned, as Debian keeps only its newest Chromium.
RUN apt-get update \
    && apt-get install -y --no-install-recommends chromium fonts-liberation tini tzdata \
    && rm -rf /var/lib/apt/lists/*

COPY pyproject.toml README.md selectors.yaml /src/
COPY bot /src/bot
COPY solver /src/solver
RUN pip install --no-cache-dir /src \
    && useradd --create-home --uid 1000 playdle \
    && install -d -o playdle -g playdle /data

# Docker's default seccomp profile denies Chromium its own sandbox: the container is the sandbox.
ENV PLAYDLE_HOME=/data \
    PLAYDLE_SANDBOX=0
USER playdle
VOLUME /data
ENTRYPOINT ["tini", "--", "playdle"]
CMD ["play", "--scheduled"]
