# A cluster on one host. See docs/deploy.md.
name: logictree

x-logictree: &logictree
  image: logictree
  pull_policy: never
  init: true
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-bucket-account: &bucket-account
  AWS_ACCESS_KEY_ID: ${BUCKET_USER:?copy env.example to .env, and fill it in}
  AWS_SECRET_ACCESS_KEY: ${BUCKET_PASSWORD:?copy env.example to .env, and fill it in}

x-store: &store
  <<: *bucket-account
  AWS_EC2_METADATA_DISABLED: "true"
  LOGICTREE_KEY: ${LOGICTREE_KEY:?copy env.example to .env, and fill it in}
  LOGICTREE_STORE: s3://drafts?endpoint=http://bucket:8333&region=us-east-1&use_path_style=true

services:
  worker:
    <<: *logictree
    pull_policy: build
    build: { context: .., dockerfile: deploy/Dockerfile }
    command: [worker, --listen, ":9464", --base-url, "${MODEL_URL:?name the model server in .env}"]
    environment:
      <<: *store
      TEMPORAL_ADDRESS: temporal:7233
      MILVUS_ADDRESS: milvus:19530
      LOGICTREE_MODEL: ${LOGICTREE_MODEL:?name the model in .env}
      LOGICTREE_EMBEDDING_MODEL: ${LOGICTREE_EMBEDDING_MODEL:?name the embedding model in .env}
      OPENAI_API_KEY: ${MODEL_API_KEY:-}
      LOGICTREE_EMBEDDING_BASE_URL: ${LOGICTREE_EMBEDDING_BASE_URL:-}
      LOGICTREE_EMBEDDING_API_KEY: ${LOGICTREE_EMBEDDING_API_KEY:-}
      LOGICTREE_PARALLEL: ${LOGICTREE_PARALLEL:-}
    extra_hosts: ["host.docker.internal:host-gateway"]
    deploy: { replicas: 2 }
    stop_grace_period: 40s # it lets calls finish for 25 s
    healthcheck:
      test: [CMD, curl, --fail, --silent, "http://127.0.0.1:9464/readyz"]
      interval: 10s
      start_period: 1m
    depends_on:
      temporal-namespace: { condition: service_completed_successfully }
      bucket-create: { condition: service_completed_successfully }
      milvus: { condition: service_healthy }

  # With these two, any user of this host can read the runs, so they are asked for by name.
  ui:
    profiles: [ui]
    image: temporalio/ui:2.49.1
    restart: unless-stopped
    environment:
      TEMPORAL_ADDRESS: temporal:7233
      TEMPORAL_CODEC_ENDPOINT: http://127.0.0.1:8234
      TEMPORAL_CSRF_COOKIE_INSECURE: "true" # there is no TLS on loopback
      TEMPORAL_DISABLE_NEWS_FETCH: "true"
      TEMPORAL_NOTIFY_ON_NEW_VERSION: "false"
    ports: ["127.0.0.1:8233:8080"]
    depends_on: [temporal]

  codec:
    <<: *logictree
    profiles: [ui]
    command: [codec, --listen, ":8234"]
    environment:
      <<: *store
      LOGICTREE_TEMPORAL_UI: http://127.0.0.1:8233
    ports: ["127.0.0.1:8234:8234"]
    depends_on: [worker]

  postgres:
    image: postgres:16
    restart: unless-stopped
    environment:
      POSTGRES_USER: temporal
      POSTGRES_PASSWORD: &postgres-password ${POSTGRES_PASSWORD:?copy env.example to .env, and fill it in}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, temporal]
      interval: 3s
      start_period: 1m

  temporal-schema:
    image: &admin-tools temporalio/admin-tools:1.31.0
    command: [sh, /temporal-schema.sh]
    environment:
      SQL_PLUGIN: postgres12
      SQL_HOST: postgres
      SQL_PORT: "5432"
      SQL_USER: temporal
      SQL_PASSWORD: *postgres-password
    volumes: ["./temporal-schema.sh:/temporal-schema.sh:ro"]
    depends_on:
      postgres: { condition: service_healthy }

  temporal:
    image: temporalio/server:1.31.0
    restart: unless-stopped
    environment:
      DB: postgres12
      DB_PORT: "5432"
      POSTGRES_SEEDS: postgres
      POSTGRES_USER: temporal
      POSTGRES_PWD: *postgres-password
      BIND_ON_IP: 0.0.0.0
      NUM_HISTORY_SHARDS: "16" # fixed for the life of the database
      DYNAMIC_CONFIG_FILE_PATH: /etc/temporal/dynamic.yaml
      LOG_LEVEL: warn
    configs:
      - { source: temporal, target: /etc/temporal/dynamic.yaml }
    ports: ["127.0.0.1:7233:7233"]
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "7233"]
      interval: 3s
      start_period: 1m
    depends_on:
      temporal-schema: { condition: service_completed_successfully }

  temporal-namespace:
    image: *admin-tools
    command:
      - sh
      - -c
      - temporal operator namespace describe --namespace default || temporal operator namespace create --namespace default --retention 30d
    restart: on-failure:10
    environment:
      TEMPORAL_ADDRESS: temporal:7233
    depends_on:
      temporal: { condition: service_healthy }

  milvus:
    image: milvusdb/milvus:v2.4.15
    restart: unless-stopped
    command: [milvus, run, standalone]
    security_opt: ["seccomp:unconfined"] # as in Milvus's own standalone set-up
    environment:
      DEPLOY_MODE: STANDALONE
      ETCD_USE_EMBED: "true"
      ETCD_DATA_DIR: /var/lib/milvus/etcd
      COMMON_STORAGETYPE: local
    volumes: ["milvus:/var/lib/milvus"]
    ports: ["127.0.0.1:19530:19530"] # for forget
    healthcheck:
      test: [CMD, curl, --fail, --silent, "http://127.0.0.1:9091/healthz"]
      interval: 5s
      start_period: 2m

  bucket:
    image: &seaweedfs chrislusf/seaweedfs:4.18
    restart: unless-stopped
    entrypoint: [weed]
    # Only the S3 gateway asks for credentials, so the rest stays inside the container.
    command:
      - server
      - -dir=/data
      - -ip=127.0.0.1
      - -ip.bind=127.0.0.1
      - -master.telemetry=false
      - -master.volumeSizeLimitMB=1024
      - -volume.max=0
      - -s3
      - -s3.ip.bind=0.0.0.0
      - -s3.port.iceberg=0
    environment: *bucket-account
    volumes: ["bucket:/data"]
    ports: ["127.0.0.1:8333:8333"]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8333/healthz"]
      interval: 3s
      start_period: 1m

  bucket-create:
    image: *seaweedfs
    network_mode: service:bucket
    entrypoint:
      - sh
      - -c
      - echo s3.bucket.list | weed shell -master 127.0.0.1:9333 | grep -qw drafts || echo s3.bucket.create -name drafts | weed shell -master 127.0.0.1:9333
    depends_on:
      bucket: { condition: service_healthy }

configs:
  temporal:
    content: |
      frontend.enableServerVersionCheck:
        - value: false

volumes:
  postgres:
  milvus:
  bucket:
