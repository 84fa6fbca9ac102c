"""List the lessons, one a line, each with its ID first."""

import argparse

from sigview.cli.output import say
from sigview.files.documents.lessons import lesson_paths, read_lesson


def add_arguments(parser: argparse.ArgumentParser) -> None:
    pass


def run(arguments: argparse.Namespace) -> int:
    lessons = {name: read_lesson(name) for name in lesson_paths()}
    say(f"{name:<14}{lesson.title} ({len(lesson.steps)} steps)" for name, lesson in lessons.items())
    return 0
