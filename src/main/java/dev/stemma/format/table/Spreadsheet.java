package dev.stemma.format.table;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.CandidateFile;
import dev.stemma.format.DocumentFormat;
import dev.stemma.format.Format;
import dev.stemma.format.InputDocument;
import dev.stemma.format.RecordSink;
import dev.stemma.format.input.InputErrors;
import dev.stemma.format.input.InputFile;
import dev.stemma.format.mapping.Answer;
import dev.stemma.format.mapping.MappedFormat;
import dev.stemma.format.mapping.Preview;
import dev.stemma.format.table.bibliography.References;
import dev.stemma.format.table.guess.Doubts;
import dev.stemma.format.table.guess.OtherFormats;
import dev.stemma.format.table.guess.Proposal;
import dev.stemma.format.table.mapping.Address;
import dev.stemma.format.table.mapping.Mapping;
import dev.stemma.format.table.mapping.MappingFile;
import dev.stemma.format.table.mapping.MappingJson;
import dev.stemma.format.table.mapping.Question;
import dev.stemma.format.table.read.Items;
import dev.stemma.format.table.read.MappedFiles;
import dev.stemma.format.table.read.Reading;
import dev.stemma.format.table.source.JsonTables;
import dev.stemma.format.table.source.Workbook;
import dev.stemma.format.view.Lookup;
import dev.stemma.format.view.Section;
import dev.stemma.model.InputRefusedException;
import dev.stemma.model.Kind;
import dev.stemma.model.Ref;
import dev.stemma.model.Vocabulary;
import dev.stemma.util.English;
import dev.stemma.util.UserText;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.poi.poifs.filesystem.FileMagic;

/** Tables, JSON and lists of references that say who rests on whom, read under a mapping. */
public final class Spreadsheet extends Format implements MappedFormat {
  private static final String FORMAT = "spreadsheet";
  private static final String ITEM_SHEET = "item_sheet";
  private static final String REFERENCE_LIST = "reference_list";
  private static final String MAPPING = "mapping";

  private static final List<Kind> KINDS = List.of(Items.ITEM, Items.OVERVIEW, Items.AUTHOR);
  private static final Comparator<InputDocument> BY_RANK =
      Comparator.comparing(
              (InputDocument document) -> StringUtils.countMatches(document.file().name(), '/'))
          .thenComparing(document -> !document.file().name().endsWith(MAPPING_FILE));

  public Spreadsheet() {
    super(
        FORMAT,
        "any table or JSON that holds links, items or a citation matrix; lists of references (RIS,"
            + " PubMed, BibTeX, EndNote XML, CSL-JSON, CSV); and who cites whom (OpenAlex,"
            + " Crossref, Web of Science)",
        Vocabulary.of(
            KINDS,
            Map.of(
                Vocabulary.Field.TOO_LATE,
                "notApplicable",
                Vocabulary.Field.EMPTY,
                "includesNothing",
                Vocabulary.Field.PUBLICATION,
                "publishedAs",
                Vocabulary.Field.APPEARANCE,
                "publishedIn",
                Vocabulary.Field.JOINED_FROM,
                "joinedFrom",
                Vocabulary.Field.LISTS_REFERENCES,
                "listsReferences",
                Vocabulary.Field.DATE,
                "date",
                Vocabulary.Field.RETRACTED,
                "retractedBecause",
                Vocabulary.Field.RETRACTED_ON,
                "retractedOn")),
        List.of(
            new DocumentFormat(FORMAT, "spreadsheet", List.of(Items.ITEM, Items.OVERVIEW)),
            new DocumentFormat(REFERENCE_LIST, "list of references", KINDS),
            new DocumentFormat(ITEM_SHEET, "item sheet", List.of(Items.ITEM)),
            new DocumentFormat(MAPPING, "mapping", List.of())));
  }

  @Override
  public Optional<InputDocument> recognise(CandidateFile candidate) {
    if (MappingFile.isOne(candidate)) {
      return Optional.of(candidate.as(MAPPING));
    }
    if (References.areIn(candidate)) {
      // Beside files of another family, it is their bibliography.
      return Optional.of(candidate.as(REFERENCE_LIST).tentatively(true));
    }
    if (candidate.json().isJson()) {
      // Any JSON may hold a table, so none is sure to.
      return Optional.of(candidate.as(FORMAT).tentatively(true))
          .filter(
              document ->
                  candidate.json().error().isEmpty() && !JsonTables.in(candidate.file()).isEmpty());
    }
    if (References.shouldBeIn(candidate.file())) {
      throw InputRefusedException.of(
          candidate.file().name(),
          candidate
              .file()
              .whyNotText()
              .orElse(
                  "This has no entry that Stemma can read. Export the references again, as"
                      + " RIS."));
    }
    return switch (Proposal.contentOf(candidate)) {
      case NO_TABLE -> Optional.empty();
      case SOME_TABLE -> Optional.of(candidate.as(FORMAT).tentatively(true));
      case ITEMS -> Optional.of(candidate.as(ITEM_SHEET).tentatively(true));
      case LINKS -> Optional.of(candidate.as(FORMAT));
    };
  }

  @Override
  public Optional<String> explain(CandidateFile candidate) {
    InputFile file = candidate.file();
    if (file.magic() == FileMagic.OLE2
        && !FilenameUtils.isExtension(file.name(), "doc", "ppt", "msg", "db")) {
      return Optional.of(
          "This is an .xls workbook, or one with a password. Save it as .xlsx without a password,"
              + " or as CSV.");
    }
    if (!candidate.json().isJson() && OtherFormats.nameOf(candidate).isPresent()) {
      return OtherFormats.nameOf(candidate)
          .map(
              "This is %s, which Stemma does not read. Export its included studies as RIS."
                  ::formatted);
    }
    return Workbook.isOne(file)
            || (FilenameUtils.isExtension(file.name(), "csv", "tsv")
                && file.whyNotText().isEmpty()
                && !candidate.json().isJson())
        ? Optional.of(
            "This has no table with a header and rows of two columns or more. The start page has"
                + " templates.")
        : Optional.empty();
  }

  @Override
  public void read(List<InputDocument> documents, RecordSink sink, InputErrors errors) {
    Proposal proposal = proposalFor(documents);
    MappedFiles files = mapped(proposal, documents);
    var doubts = new Doubts(proposal, files);
    Predicate<List<Question>> letPass =
        questions -> questions.stream().noneMatch(question -> question.stops(files.isGiven()));
    Reading reading =
        Optional.of(files)
            .filter(all -> letPass.test(doubts.questions()))
            .map(all -> new Reading(all, Reading.Extent.IMPORT))
            .filter(whole -> letPass.test(whole.questions()))
            .orElseThrow(() -> new Previewer(proposal, files, List.of()).refusal());
    doubts.questions().forEach(question -> sink.notice(question.asNotice(files.isGiven())));
    doubts.remarks().forEach(sink::notice);
    mappingFiles(documents)
        .skip(1)
        .forEach(
            outranked ->
                sink.notice(outranked, "This mapping was not used, since another was given."));
    reading.sendTo(sink);
  }

  @Override
  public Preview preview(List<InputDocument> documents, List<Answer> answers) {
    Proposal proposal = proposalFor(documents);
    return new Previewer(proposal, mapped(proposal, documents), answers).preview();
  }

  private Proposal proposalFor(List<InputDocument> documents) {
    return new Proposal(
        dataAmong(documents),
        mappingFiles(documents)
            .findFirst()
            .map(file -> MappingFile.read(file).tables())
            .orElse(List.of()));
  }

  private MappedFiles mapped(Proposal proposal, List<InputDocument> documents) {
    List<InputDocument> data = dataAmong(documents);
    if (data.isEmpty()) {
      throw InputRefusedException.of(
          documents.get(0).file().name(),
          "This is a mapping. Give it together with the files that it describes.");
    }
    MappedFiles files =
        mappingFiles(documents)
            .findFirst()
            .map(file -> proposal.under(MappingFile.read(file), file.name()))
            .orElseGet(proposal::files);
    if (files.tables().isEmpty()) {
      throw InputRefusedException.of(
          data.get(0).file().name(), "This has no rows. Check that the export finished.");
    }
    return files;
  }

  private List<InputDocument> dataAmong(List<InputDocument> documents) {
    return documents.stream().filter(document -> !isMapping(document.format())).toList();
  }

  private Stream<InputFile> mappingFiles(List<InputDocument> documents) {
    return documents.stream()
        .filter(document -> isMapping(document.format()))
        .sorted(BY_RANK)
        .map(InputDocument::file);
  }

  @Override
  public boolean isMapping(String documentFormat) {
    return documentFormat.equals(MAPPING);
  }

  @Override
  public Optional<JsonNode> refit(JsonNode mapping, List<InputDocument> documents) {
    Mapping earlier = MappingJson.read(mapping);
    Mapping anyFile =
        earlier.withTables(
            earlier.tables().stream()
                .map(
                    table ->
                        table.at(new Address(null, table.address().sheet(), table.address().at())))
                .toList());
    return Stream.of(earlier, anyFile)
        .filter(each -> new Proposal(dataAmong(documents), each.tables()).isFittedBy(each))
        .findFirst()
        .map(MappingJson::write);
  }

  @Override
  public boolean concerns(InputFile mapping, Collection<String> fileNames) {
    return MappingFile.read(mapping).tables().stream()
        .anyMatch(table -> fileNames.stream().anyMatch(table.address()::names));
  }

  @Override
  public Optional<String> titleOf(List<InputDocument> documents) {
    List<InputDocument> lists =
        documents.stream().filter(document -> document.format().equals(REFERENCE_LIST)).toList();
    return Optional.of(lists)
        .filter(several -> several.size() > 1)
        .map(
            several ->
                UserText.abbreviate(FilenameUtils.getBaseName(several.get(0).file().name()), 100)
                    + " and "
                    + English.count(several.size() - 1L, "more list"));
  }

  /** A list of references has abstracts, which are their publishers'. */
  @Override
  public boolean mayKeep(InputDocument document) {
    return !document.format().equals(REFERENCE_LIST);
  }

  @Override
  public boolean hasLines(String file) {
    return !FilenameUtils.isExtension(file.toLowerCase(Locale.ROOT), "xlsx", "xlsm", "ods");
  }

  /** An input error's column is a cell, not a character, and its message quotes that cell. */
  @Override
  public boolean showsExcerpts() {
    return false;
  }

  @Override
  public Optional<Ref> frontRecord() {
    return Optional.of(Items.OVERVIEW.ref(Items.OVERVIEW.name()));
  }

  @Override
  public List<Section> describe(Ref record, JsonNode body, Lookup lookup) {
    return ItemRecordView.of(body);
  }

  @Override
  public List<Starter> starters() {
    return List.of(
        new Starter(
            "Link list",
            "Who cites whom: a row for each link, under `from`, `relation` and `to`.",
            "link-list.csv"),
        new Starter(
            "Citation matrix",
            "Reviews and their studies: a row for each study and a column for each review, with 1,"
                + " 0 or NA.",
            "citation-matrix.csv"));
  }
}
