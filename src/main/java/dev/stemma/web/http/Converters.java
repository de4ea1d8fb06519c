package dev.stemma.web.http;

import dev.stemma.audit.FindingFilter;
import dev.stemma.browse.RecordFilter;
import dev.stemma.export.ExportRequest;
import dev.stemma.figure.FigureFormat;
import dev.stemma.figure.FigureView;
import dev.stemma.figure.Flow;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.model.Bearing;
import dev.stemma.model.Severity;
import dev.stemma.model.StoreName;
import dev.stemma.model.Triage;
import dev.stemma.support.ClaimConcern;
import dev.stemma.support.DoubleCount;
import dev.stemma.support.Fate;
import dev.stemma.support.OverlapScope;
import dev.stemma.support.SnapshotSummary;
import dev.stemma.util.Problem;
import dev.stemma.util.TextUtils;
import jakarta.ws.rs.BadRequestException;
import jakarta.ws.rs.ext.ParamConverter;
import jakarta.ws.rs.ext.ParamConverterProvider;
import jakarta.ws.rs.ext.Provider;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.time.Instant;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads query parameters. Left to itself, the framework answers a bad value with a bare 404. */
@Provider
final class Converters implements ParamConverterProvider {
  private static final Map<Class<?>, Function<String, ?>> PARSERS =
      Map.ofEntries(
          parser(Integer.class, Converters::number),
          parser(int.class, Converters::number),
          parser(Severity.class, Severity::parse),
          parser(RecordFilter.Sort.class, RecordFilter.Sort::parse),
          parser(Bearing.class, Bearing::parse),
          parser(Flow.class, Flow::parse),
          parser(FigureFormat.class, FigureFormat::parse),
          parser(FindingFilter.Age.class, FindingFilter.Age::parse),
          parser(StoreName.class, StoreName::new),
          parser(Triage.Status.class, Triage.Status::parse),
          parser(DoubleCount.Show.class, DoubleCount.Show::parse),
          parser(ClaimConcern.Concern.class, ClaimConcern.Concern::parse),
          parser(Fate.class, Fate::parse),
          parser(OverlapScope.Unit.class, OverlapScope.Unit::parse),
          parser(SnapshotSummary.Figure.class, SnapshotSummary.Figure::parse),
          parser(ExportRequest.Extra.class, ExportRequest.Extra::parse),
          parser(FigureView.class, FigureView::parse),
          parser(ExportRequest.As.class, ExportRequest.As::parse),
          parser(Instant.class, ImportOptions::parseTime));

  private static <T> Map.Entry<Class<?>, Function<String, ?>> parser(
      Class<T> type, Function<String, T> parser) {
    return Map.entry(type, parser);
  }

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
      throw Problem.badRequest(
          TextUtils.quote(text) + " is not a whole number of up to nine digits.");
    }
  }
}
