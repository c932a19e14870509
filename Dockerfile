FROM rust:1.95-bookworm AS build
RUN rustup target add wasm32-unknown-unknown
WORKDIR /source
COPY . .
RUN cargo xtask dist \
    && mkdir /unpacked \
    && tar -xzf target/dist/nonet-*.tar.gz --strip-components=1 -C /unpacked

FROM debian:bookworm-slim
# curl is only for the health check.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin nonet \
    && install --directory --owner nonet --group nonet /data
COPY --from=build /unpacked/nonet-server /unpacked/nonet /usr/local/bin/
COPY --from=build /unpacked/LICENSE /unpacked/THIRD-PARTY-LICENSES /usr/local/share/doc/nonet/
USER 10001:10001
WORKDIR /data
ENV NONET_LISTEN=0.0.0.0:3000 NONET_DATABASE=/data/nonet.db
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=5s \
    CMD ["curl", "--fail", "--silent", "--noproxy", "*", "http://127.0.0.1:3000/healthz"]
ENTRYPOINT ["nonet-server"]
