FROM eclipse-temurin:17-jdk AS build
WORKDIR /stemma
COPY . .
RUN ./stemma --version

FROM eclipse-temurin:17-jre
COPY --from=build /stemma/target/quarkus-app /stemma
RUN useradd --create-home stemma
USER stemma
ENTRYPOINT ["java", "-jar", "/stemma/quarkus-run.jar"]
CMD ["serve"]
