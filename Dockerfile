FROM eclipse-temurin:17-jdk AS build
WORKDIR /stemma
COPY . .
RUN ./stemma --version

FROM eclipse-temurin:17-jre
COPY --from=build /stemma/target/quarkus-app /stemma/app
COPY stemma /stemma/stemma
RUN useradd --create-home stemma && install --directory --owner stemma --mode 700 /data
USER stemma
ENV STEMMA_DATA=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["/stemma/stemma"]
# On this address it refuses to start until `users` has added someone.
CMD ["serve", "--host", "0.0.0.0"]
