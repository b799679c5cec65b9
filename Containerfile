# podman build --tag parlour .    (with Docker, add --file Containerfile)
FROM node:22-bookworm-slim AS node

FROM rust:1.95-bookworm AS build
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules/npm /usr/local/lib/node_modules/npm
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
WORKDIR /source
COPY . .
RUN cargo build --locked --release --package parlour

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 parlour \
    && install --directory --owner parlour --mode 700 /data
COPY --from=build /source/target/release/parlour /usr/local/bin/
USER 10001
ENV PARLOUR_HOME=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["parlour"]
CMD ["serve"]
