package dev.stemma.web.http;

import dev.stemma.ingest.ImportOptions;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.store.Snapshots;
import dev.stemma.store.Stores;
import dev.stemma.util.Enums;
import dev.stemma.util.Problem;
import dev.stemma.util.UserText;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.ext.ParamConverter;
import jakarta.ws.rs.ext.ParamConverterProvider;
import jakarta.ws.rs.ext.Provider;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.time.Instant;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads parameters. Left to itself, the framework answers a bad value with a bare 404. */
@Provider
final class Converters implements ParamConverterProvider {
  private final Map<Class<?>, Function<String, ?>> parsers;

  Converters(Snapshots snapshots, Stores stores) {
    parsers =
        Map.of(
            Snapshot.class,
            snapshots::get,
            Stores.Store.class,
            name -> stores.get(new StoreName(name)),
            StoreName.class,
            StoreName::new,
            Instant.class,
            ImportOptions::parseTime,
            Integer.class,
            Converters::number,
            int.class,
            Converters::number);
  }

  @Override
  public <T> @Nullable ParamConverter<T> getConverter(
      Class<T> type, Type genericType, Annotation[] annotations) {
    Function<String, ?> parser =
        type.isEnum() ? word -> Enums.parse(type, word) : parsers.get(type);
    return parser == null
        ? null
        : new ParamConverter<>() {
          @Override
          @SuppressWarnings("unchecked") // The table pairs each type with a parser for it.
          public T fromString(String text) {
            try {
              return (T) parser.apply(text);
            } catch (RuntimeException e) {
              throw new WebApplicationException(e);
            }
          }

          @Override
          public String toString(T value) {
            return value.toString();
          }
        };
  }

  private static int number(String text) {
    try {
      return Integer.parseInt(text);
    } catch (NumberFormatException e) {
      throw Problem.badRequest(
          UserText.quote(text) + " is not a whole number of up to nine digits.");
    }
  }
}
