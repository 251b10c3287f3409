FROM node:24-slim AS build
WORKDIR /src
COPY . .
RUN npx -y "$(node -p "require('./package.json').packageManager")" build cli

FROM node:24-slim
COPY --from=build /src/packages/cli/package.json /app/
COPY --from=build /src/packages/cli/dist /app/dist
RUN chmod +x /app/dist/tb.js \
  && ln -s /app/dist/tb.js /usr/local/bin/tb \
  && install -d -o node -g node -m 700 /data
# A drain must fit in the ten seconds that "docker stop" allows by default.
ENV TB_HOST=0.0.0.0 TB_DATA_DIR=/data TB_DRAIN_SEC=8
# "tb serve" would otherwise start itself over to set this.
ENV MALLOC_ARENA_MAX=1
USER node
VOLUME /data
EXPOSE 8787
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.TB_PORT || process.env.PORT || 8787}/readyz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
CMD ["tb", "serve"]
