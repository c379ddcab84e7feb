from pvduck.cli import main

main()
