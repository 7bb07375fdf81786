from presidentlog_cli import main

main(prog_name="presidentlog")
