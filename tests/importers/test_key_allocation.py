from hexcrawl.importers.key_allocation import UniqueKeyAllocator


def test_keys_are_unique_and_can_be_linked_to():
    allocator = UniqueKeyAllocator()
    names = ["Ford", "ford", "Ford", "", "", "A1", "[x|y]", "secret"]
    assert [allocator.allocate_key(name, "Place", "at 0101") for name in names] == [
        *("Ford", "ford at 0101", "Ford at 0101 (2)", "Place at 0101", "Place at 0101 (2)"),
        *("A1 at 0101", "x y", "secret at 0101"),
    ]
