package dev.stemma.web;

import dev.stemma.export.Exports;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.model.Bearing;
import dev.stemma.model.Problem;
import dev.stemma.model.Severity;
import dev.stemma.model.StoreName;
import dev.stemma.model.Words;
import jakarta.ws.rs.BadRequestException;
import jakarta.ws.rs.ext.ParamConverter;
import jakarta.ws.rs.ext.ParamConverterProvider;
import jakarta.ws.rs.ext.Provider;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.time.Instant;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads query parameters. Left to itself, the framework answers a bad value with a bare 404. */
@Provider
final class Converters implements ParamConverterProvider {
  private static final Map<Class<?>, Function<String, ?>> PARSERS =
      Map.of(
          Integer.class,
          Converters::number,
          int.class,
          Converters::number,
          boolean.class,
          Converters::flag,
          Severity.class,
          Severity::parse,
          Bearing.class,
          Bearing::parse,
          StoreName.class,
          StoreName::new,
          Exports.As.class,
          Exports.As::parse,
          Instant.class,
          ImportOptions::parseTime);

  @Override
  public <T> @Nullable ParamConverter<T> getConverter(
      Class<T> type, Type genericType, Annotation[] annotations) {
    Function<String, ?> parser = PARSERS.get(type);
    return parser == null
        ? null
        : new ParamConverter<>() {
          @Override
          @SuppressWarnings("unchecked") // The table pairs each type with a parser for it.
          public T fromString(String text) {
            try {
              return (T) parser.apply(text);
            } catch (Problem problem) {
              throw new BadRequestException(problem);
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
      throw Problem.badRequest(Words.quote(text) + " is not a whole number of up to nine digits.");
    }
  }

  private static boolean flag(String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "true", "1", "on", "yes" -> true;
      case "false", "0", "off", "no" -> false;
      default -> throw Problem.badRequest(Words.quote(text) + " is neither true nor false.");
    };
  }
}
