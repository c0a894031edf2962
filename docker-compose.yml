services:
  hamper:
    build: .
    restart: unless-stopped
    ports:
      - 127.0.0.1:3000:3000
    env_file:
      - path: .env
        required: false
    environment:
      DATABASE_URL: postgres://hamper:${POSTGRES_PASSWORD:-hamper}@postgres/hamper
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
