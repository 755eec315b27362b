# Build from the repository's root: docker build -f deploy/Dockerfile -t logictree .
FROM golang:1.26.8-bookworm AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=unknown
RUN --mount=type=cache,target=/root/.cache/go-build \
    go build -trimpath -ldflags "-s -w -X logictree/starter.release=${VERSION}" -o /logictree .

# There is no Ollama here, so both models need a server.
FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates curl pandoc tesseract-ocr \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home logictree
COPY --from=build /logictree /usr/local/bin/logictree
COPY LICENSE /usr/share/doc/logictree/LICENSE
USER 10001
# A worker keeps nothing that it needs again, so /tmp is all that it writes to.
ENV LOGICTREE_HOME=/tmp/logictree
ENTRYPOINT ["logictree"]
CMD ["worker"]
