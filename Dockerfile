FROM node:22-slim AS build
WORKDIR /source
COPY . .
RUN npm run build && npm pack --ignore-scripts

FROM node:22-slim
COPY --from=build /source/hamper-booking-*.tgz /tmp/
RUN npm install --global /tmp/hamper-booking-*.tgz && rm /tmp/*.tgz && install -d -m 700 -o node -g node /data
USER node
ENV HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
# A file that a command is told to write, such as a backup, lands in the volume.
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1), () => process.exit(1))"]
CMD ["hamper", "serve"]
