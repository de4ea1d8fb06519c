package dev.stemma.format.table.bibliography;

import dev.stemma.format.CandidateFile;
import dev.stemma.format.table.source.Source;
import dev.stemma.format.table.source.Spot;
import dev.stemma.model.SourceLocation;
import java.nio.charset.Charset;
import java.util.List;

/** A file of references, which is read when they are first asked for. */
public record ReferenceList(CandidateFile candidate, Charset encoding) implements Source {
  @Override
  public String file() {
    return candidate.file().name();
  }

  @Override
  public String name() {
    return "";
  }

  public List<Reference> references() {
    return candidate
        .file()
        .known()
        .get(List.of(Reference.class, encoding), () -> References.in(candidate, encoding));
  }

  /** Whether some entry says what it cites. */
  public boolean hasCitations() {
    return references().stream().anyMatch(entry -> !entry.cited().isEmpty());
  }

  /** More than it has, if it is one page of a search's results. */
  public long foundBySearch() {
    return JsonWorks.foundBySearch(candidate);
  }

  public Spot spotOf(Reference entry) {
    return new Line(new SourceLocation(file(), "", entry.line(), 1));
  }

  private record Line(SourceLocation place) implements Spot {
    @Override
    public String name() {
      return "Line " + place.line();
    }
  }
}
