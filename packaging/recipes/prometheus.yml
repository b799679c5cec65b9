scrape_configs:
  - job_name: parlour
    static_configs:
      - targets: ['127.0.0.1:8080']
    authorization:
      credentials_file: /etc/prometheus/parlour-passphrase
