# Two replicas on PostgreSQL and Redis, behind nginx on port 8000:
#   POSTGRES_PASSWORD=letters-and-digits docker compose up --build
name: gofish

services:
  proxy:
    image: nginx:1.28-alpine
    ports: ["${PORT:-8000}:8080"]
    volumes: ["./deploy/nginx.conf:/etc/nginx/nginx.conf:ro"]
    depends_on:
      gofish: { condition: service_healthy }
    restart: unless-stopped

  gofish:
    build: .
    deploy: { replicas: 2 }
    environment:
      GOFISH_DATABASE_URL: postgresql://gofish:${POSTGRES_PASSWORD:?choose a password}@database/gofish
      GOFISH_REDIS_URL: redis://redis
      GOFISH_TRUSTED_PROXIES: ${GOFISH_TRUSTED_PROXIES:-1} # 2 with a proxy for TLS in front
      WEB_CONCURRENCY: "2"
    read_only: true
    volumes: [/data] # for the temporary file of a backup
    cap_drop: [ALL]
    depends_on:
      database: { condition: service_healthy }
      redis: { condition: service_started }
    restart: unless-stopped

  redis:
    image: redis:7-alpine
    # It holds nothing that matters, so it saves nothing.
    command: [redis-server, --save, "", --maxmemory, 64mb, --maxmemory-policy, volatile-ttl]
    restart: unless-stopped

  database:
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: gofish
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password}
    volumes: ["games:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, since the first start answers on the local socket before it is ready.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, gofish]
      interval: 3s
      retries: 20
    restart: unless-stopped

volumes:
  games:
