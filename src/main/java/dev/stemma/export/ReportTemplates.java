package dev.stemma.export;

import dev.stemma.util.ClasspathResources;
import dev.stemma.util.Dates;
import dev.stemma.util.English;
import io.quarkus.qute.Engine;
import io.quarkus.qute.HtmlEscaper;
import io.quarkus.qute.RawString;
import io.quarkus.qute.ReflectionValueResolver;
import io.quarkus.qute.Template;
import io.quarkus.qute.ValueResolver;
import io.quarkus.qute.Variant;
import java.time.Instant;
import java.util.List;

/**
 * The templates in {@code web/report}. They use Qute by itself: a command does not start Quarkus.
 */
final class ReportTemplates {
  private static final Engine QUTE =
      Engine.builder()
          .addDefaults()
          .addValueResolver(
              ValueResolver.builder()
                  .applyToBaseClass(Instant.class)
                  .applyToName("readable")
                  .resolveSync(context -> Dates.minute((Instant) context.getBase()))
                  .build())
          .addValueResolver(
              ValueResolver.builder()
                  .applyToBaseClass(Number.class)
                  .applyToName("grouped")
                  .resolveSync(context -> English.number(((Number) context.getBase()).longValue()))
                  .build())
          .addValueResolver(new ReflectionValueResolver())
          .addResultMapper(new HtmlEscaper(List.of(Variant.TEXT_HTML)))
          .build();

  private ReportTemplates() {}

  static Template page(String name) {
    return QUTE.parse(
        ClasspathResources.text("report/" + name + ".html"),
        Variant.forContentType(Variant.TEXT_HTML));
  }

  static RawString style(String name) {
    return new RawString(ClasspathResources.text("report/" + name + ".css"));
  }
}
