<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>
<row r="1"><c r="A1" t="inlineStr"><is><t>from</t></is></c><c r="B1" t="inlineStr"><is><t>relation</t></is></c><c r="C1" t="inlineStr"><is><t>to</t></is></c></row>
<row r="2"><c r="A2" t="str"><f>D2</f><v>Blog</v></c><c r="B2" t="inlineStr"><is><t>cites</t></is></c><c r="C2"><v>12.5</v></c></row>
<row r="3" hidden="1"><c r="A3"><v>7</v></c><c r="B3" t="inlineStr"><is><t>cites</t></is></c><c r="C3" t="b"><v>1</v></c></row>
</sheetData><mergeCells count="1"><mergeCell ref="A5:B5"/></mergeCells></worksheet>
