"""An audit as JUnit XML: a test case for each trace."""

from collections import Counter
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from whoknows.files.writing import replacing
from whoknows.report.text import printable
from whoknows.traces.summary import Audit
from whoknows.traces.trace import Finding


def _xml(text: str) -> str:
    return printable(text).replace("\ufffe", "").replace("\uffff", "")


def _line(finding: Finding) -> str:
    return _xml(f'{finding.kind} at event {finding.event}: {finding.why} "{finding.quote}"')


def write_junit(audit: Audit, path: Path) -> None:
    """A finding that trips the gate is a failure. What could not be audited is an error."""
    root = Element("testsuites")
    suite = SubElement(root, "testsuite", name="whoknows audit")
    for each in audit.traces:
        case = SubElement(suite, "testcase", classname="whoknows.audit", name=_xml(each.name))
        if tripped := [_line(finding) for finding in each.findings if audit.trips(finding)]:
            SubElement(case, "failure", message=tripped[0]).text = "\n".join(tripped)
        others = [_line(finding) for finding in each.findings if not audit.trips(finding)]
        if notes := [*others, *map(_xml, each.trace.incomplete)]:
            SubElement(case, "system-out").text = "\n".join(notes)
    errors = [(each.file, str(each)) for each in (*audit.refused, *audit.unscored)]
    for name, reason in (*errors, *(("policy", fault) for fault in audit.faults)):
        case = SubElement(suite, "testcase", classname="whoknows.audit", name=_xml(name))
        SubElement(case, "error", message=_xml(reason))
    for warning in audit.warnings:
        case = SubElement(suite, "testcase", classname="whoknows.audit", name="policy")
        SubElement(case, "skipped", message=_xml(warning))
    tags = Counter(element.tag for element in suite.iter())
    for attribute, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
        suite.set(attribute, str(tags[tag]))
    indent(root)
    with replacing(path, "Name another file with --junit.") as file:
        ElementTree(root).write(file, encoding="unicode", xml_declaration=True)
