import java.io.File;
import java.nio.file.Files;
import java.util.List;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.DefaultApi;
import org.openapitools.client.model.As;
import org.openapitools.client.model.Mark;
import org.openapitools.client.model.Status;

/** Imports, reads, marks and exports with a client that ApiDescriptionIT has generated. */
public class ClientTrial {
  public static void main(String... args) throws Exception {
    var client = new ApiClient();
    client.updateBaseUri(args[0]);
    client.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + args[2]));
    var api = new DefaultApi(client);

    var snapshot = api.snapshotsCreate(null, null, null, null, null, "generated", "generated", null, null, List.of(new File(args[1])));
    String id = snapshot.getId();
    System.out.println(snapshot.getOutcome() + " in " + snapshot.getStore());

    var finding = api.findingsList(id, null, null, null, null, null, null, null, null, null).getItems().get(0);
    var mark = new Mark().status(Status.ACCEPTED).by("ida").reason("A secret reason");
    System.out.println(finding.getRule() + " " + api.findingsMark(finding.getKey(), id, mark).getStatus());

    for (boolean omitText : List.of(false, true)) {
      File csv = api.exportExport(id, null, null, null, null, As.CSV, null, null, null, omitText, null, null, null);
      System.out.println("quotes the reason: " + Files.readString(csv.toPath()).contains("secret"));
    }

    api.snapshotsDelete(id, null);
    try {
      api.snapshotsGet(id);
    } catch (ApiException e) {
      System.out.println("then " + e.getCode());
    }
  }
}
