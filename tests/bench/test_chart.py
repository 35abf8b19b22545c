import subprocess
import sys


def test_the_chart_shows_the_pages_figures(source_dir):
    drawn = subprocess.check_output([sys.executable, source_dir / "scripts/chart.py"], text=True)
    assert "against CuPy" in drawn
    assert drawn == (source_dir / "docs/peers.svg").read_text(), "scripts/chart.py >docs/peers.svg"
