from tests.faults.overload import Plan, Report, Step, overload


async def test_a_node_sheds_a_crowd_loses_no_match_and_serves_the_few_who_stay(service, tmp_path):
    plan = Plan(crowds=(40, 1), step_s=1, max_requests=8, stall_s=0.1)
    report = await overload(service.url, tmp_path, plan)
    crowded, calm = report.steps
    assert report.ok, str(report)
    assert crowded.refusals_s
    assert (bool(calm.served), calm.refusals_s) == (True, [])
    assert report.settled > 0


def test_a_node_that_sheds_nothing_or_goes_on_growing_fails():
    def faults(memory_mib, refusals_s):
        steps = [Step(4000, 1, refusals_s, each) for each in memory_mib]
        return list(Report(Plan(), steps).faults())

    assert faults([150, 150, 151, 170], [0.1]) == []
    assert faults([150, 152, 154, 156], [0.1]) == ["Memory went on growing under a steady crowd."]
    assert faults([150, 150, 151, 170], []) == ["The node shed nothing: make the crowds larger."]
