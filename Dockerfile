FROM node:22-slim AS build
WORKDIR /source
COPY . .
RUN npm run build && npm pack --ignore-scripts

FROM node:22-slim
COPY --from=build /source/hamper-booking-*.tgz /tmp/
RUN npm install --global /tmp/hamper-booking-*.tgz && rm /tmp/*.tgz && install -d -o node /data
USER node
ENV HOST=0.0.0.0 DATA_DIR=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK CMD node -e "fetch('http://127.0.0.1:3000/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"
CMD ["hamper", "serve"]
