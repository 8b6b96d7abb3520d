from rulebinder.cli import main

main(prog_name="rulebinder")
