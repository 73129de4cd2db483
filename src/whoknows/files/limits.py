"""What a file may hold before it is refused."""

MAX_BYTES = 256 * 2**20
MAX_YAML_CHARACTERS = 16 * 2**20
MAX_DEPTH = 100
MAX_ALIASED = 2**22  # values and characters that a YAML file's aliases may stand for

TOO_DEEP = f"nested more than {MAX_DEPTH} levels deep. Flatten it."
