# This image has lockstep and the compilers and interpreters that `check` needs. It is meant for
# Mac and Windows:
#
#   docker build --tag lockstep .
#   docker run --rm --init -it -v "${PWD}:/work" lockstep check Main.java

FROM debian:12 AS toolchains
ENV LANG=C.UTF-8
COPY scripts/packages.sh /opt/lockstep/scripts/
RUN bash -c 'source /opt/lockstep/scripts/packages.sh && install_missing "${solution_packages[@]}"'

# The dev container is this stage, with the checkout mounted.
FROM toolchains AS development
RUN bash -c 'source /opt/lockstep/scripts/packages.sh && \
    install_missing "${build_packages[@]}" "${test_packages[@]}" git ca-certificates'

FROM development AS build
COPY . /opt/lockstep
RUN /opt/lockstep/run static

FROM toolchains
COPY --from=build /opt/lockstep/build/static/lockstep /usr/local/bin/
WORKDIR /work
ENTRYPOINT ["lockstep"]
CMD ["--help"]
