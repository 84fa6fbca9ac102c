"""List the lessons, one a line, each with its ID first."""

import argparse

from sigview.files.documents.lessons import lesson_paths, read_lesson


def add_arguments(parser: argparse.ArgumentParser) -> None:
    pass


def run(arguments: argparse.Namespace) -> int:
    for name in lesson_paths():
        lesson = read_lesson(name)
        print(f"{name:<14}{lesson.title} ({len(lesson.steps)} steps)")
    return 0
