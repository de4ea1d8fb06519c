# Stemma beside a Neo4j server. docs/guides/share-a-server.md has the steps.
services:
  neo4j:
    image: neo4j:5.26-community
    environment:
      # The image splits this at every slash.
      NEO4J_AUTH: neo4j/${STEMMA_NEO4J_PASSWORD:?Choose a password of at least 8 characters, without a slash}
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
    ports:
      - 127.0.0.1:7474:7474
      - 127.0.0.1:7687:7687
    volumes:
      - graph:/data
    healthcheck:
      test: ["CMD", "wget", "--quiet", "--spider", "http://localhost:7474"]
      interval: 5s
      retries: 30

  stemma:
    build: .
    environment:
      STEMMA_NEO4J_URI: bolt://neo4j:7687
      STEMMA_NEO4J_USER: neo4j
      STEMMA_NEO4J_PASSWORD: ${STEMMA_NEO4J_PASSWORD}
    ports:
      - 127.0.0.1:8080:8080
    volumes:
      - users:/data
    depends_on:
      neo4j:
        condition: service_healthy

volumes:
  graph:
  users:
