services:
  hamper:
    build: .
    restart: unless-stopped
    init: true
    ports:
      - 127.0.0.1:${PORT:-3000}:${PORT:-3000}
    env_file:
      - path: .env
        required: false
    # These win over .env, whose HOST and DATA_DIR would mean nothing inside the container.
    environment:
      HOST: 0.0.0.0
      PORT: ${PORT:-3000}
      DATA_DIR: /data
      DATABASE_URL: postgres://hamper@postgres/hamper
      # Apart from the address, so that it needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:-hamper}
    # The secret and the daily backups.
    volumes:
      - hamper:/data
    depends_on:
      postgres:
        condition: service_healthy

  # Reachable only from the service above.
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: hamper
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-hamper}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username hamper
      interval: 2s
      retries: 30

volumes:
  hamper:
  postgres:
